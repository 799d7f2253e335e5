package gichul.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.store.Attempt;
import gichul.store.History;
import gichul.store.Store;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The requests that only read or write the store. */
record StoreRoutes(Store store) {
    void addTo(BiConsumer<String, Consumer<Call>> routes) {
        routes.accept("drafts", call -> call.reply(store.drafts().since(call.number("since"))));
        routes.accept(
                "save",
                call -> call.reply(store.drafts().save(call.parameter("key"), call.text(), call.number("base"))));
        routes.accept("keep", this::keep);
        routes.accept("versions", call -> call.reply(store.drafts().versions(call.parameter("key"))));
        routes.accept("version", call -> call.reply(new Site.Text(store.drafts().version(call.number("id")))));
        routes.accept("history", call -> call.reply(history()));
        routes.accept(
                "attempt", call -> call.reply(new Site.Text(store.attempts().code(call.number("id")))));
        routes.accept("delete", this::delete);
        routes.accept(
                "export", call -> call.context().contentType("application/zip").result(zipOfAttempts()));
    }

    private HistoryReply history() {
        return HistoryReply.of(new History(store.attempts().all()));
    }

    private void keep(Call call) {
        store.drafts().keep(call.parameter("key"), call.text());
        call.reply(Map.of());
    }

    /** No click destroys text, so the code becomes an earlier version of the problem's draft. */
    private void delete(Call call) {
        long id = call.number("id");
        List<Attempt> doomed = store.attempts().all().stream()
                .filter(attempt -> attempt.id() == id)
                .toList();
        for (Attempt attempt : doomed) {
            store.drafts()
                    .keep(
                            "draft:" + attempt.problem() + ":" + attempt.language(),
                            store.attempts().code(id));
        }
        store.attempts().delete(doomed);
        call.reply(Map.of());
    }

    private byte[] zipOfAttempts() {
        List<Attempt> attempts = store.attempts().all();
        Map<Long, String> codes = store.attempts().codes(attempts);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, UTF_8)) {
            for (Attempt attempt : attempts) {
                zip.putNextEntry(new ZipEntry(attempt.fileName()));
                zip.write(codes.getOrDefault(attempt.id(), "").getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
