package gichul.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.store.Attempt;
import gichul.store.Drafts;
import gichul.store.Findings;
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
import org.jspecify.annotations.Nullable;

/** The requests that only read or write the store. */
record StoreRoutes(Store store) {
    static final int VERSIONS_AT_A_TIME = 20;

    private record VersionPage(List<Drafts.Version> versions, boolean hasOlder) {}

    private record OpenedAttempt(String text, Findings.@Nullable Failure counterexample) {}

    void addTo(BiConsumer<String, Consumer<Call>> routes) {
        routes.accept("drafts", call -> call.reply(store.drafts().since(call.number("since"))));
        routes.accept(
                "save",
                call -> call.reply(store.drafts().save(call.parameter("key"), call.text(), call.number("base"))));
        routes.accept("keep", this::keep);
        routes.accept("versions", this::versions);
        routes.accept("version", call -> call.reply(new Site.Text(store.drafts().version(call.number("id")))));
        routes.accept("history", call -> call.reply(history()));
        routes.accept("attempt", this::attempt);
        routes.accept("delete", this::delete);
        routes.accept("undelete", this::undelete);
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

    private void versions(Call call) {
        List<String> keys = List.of(call.json(String[].class));
        long before = call.optional("before").isPresent() ? call.number("before") : Long.MAX_VALUE;
        List<Drafts.Version> found = store.drafts().versions(keys, before, VERSIONS_AT_A_TIME + 1);
        call.reply(
                new VersionPage(found.stream().limit(VERSIONS_AT_A_TIME).toList(), found.size() > VERSIONS_AT_A_TIME));
    }

    private void attempt(Call call) {
        long id = call.number("id");
        call.reply(new OpenedAttempt(
                store.attempts().code(id), store.findings().counterexampleOf(id).orElse(null)));
    }

    /**
     * A click must never lose code, so the attempt is only hidden, and its code becomes an earlier version of the
     * problem's draft.
     */
    private void delete(Call call) {
        long id = call.number("id");
        store.attempts().all().stream()
                .filter(attempt -> attempt.id() == id)
                .forEach(attempt -> store.drafts()
                        .keep(draftKeyOf(attempt), store.attempts().code(id)));
        store.attempts().hide(id, true);
        call.reply(Map.of());
    }

    /** The problems without a folder each have a name in the history, but the page keeps their drafts under one. */
    private static String draftKeyOf(Attempt attempt) {
        String problem = attempt.problem().replaceFirst("^own-[0-9a-f]{8}$", "own");
        return "draft:" + problem + ":" + attempt.language();
    }

    private void undelete(Call call) {
        store.attempts().hide(call.number("id"), false);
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
