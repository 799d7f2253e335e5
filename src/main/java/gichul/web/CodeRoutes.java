package gichul.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import gichul.contract.Format;
import gichul.contract.Problem;
import gichul.judge.Judgement;
import gichul.problems.Lessons;
import gichul.runner.Source;
import gichul.starter.Starter;
import gichul.store.Store;
import gichul.text.MachineFault;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The requests of the code editor, in practice and in a mock exam. */
record CodeRoutes(Store store, MockExam mockExam, Judgings judgings, Solving solving) {
    private record Request(@Nullable String code, @Nullable String input) {}

    void addTo(BiConsumer<String, Consumer<Call>> routes) {
        routes.accept("file", call -> call.reply(DroppedFile.read(call.parameter("name"), call.body())));
        routes.accept("starter", this::starter);
        routes.accept("example", call -> call.reply(solving.run(() -> example(call))));
        routes.accept("run", this::run);
        routes.accept("judge", this::judge);
    }

    private void starter(Call call) {
        call.reply(
                new Site.Text(Starter.of(call.problem(), call.parameter("language"), call.format(), call.language())));
    }

    private Site.Text example(Call call) {
        Problem<?> problem = call.problem();
        List<String> cases = call.optional("mock").isPresent()
                ? MockExam.visibleCases(problem, call.number("mock"))
                : List.of(Lessons.example(problem));
        return new Site.Text((call.format() == Format.EXAM ? cases.size() + "\n" : "") + String.join("", cases));
    }

    private void run(Call call) {
        Problem<?> problem = call.problem();
        Request request = call.json(Request.class);
        if (request.code() == null || request.input() == null) {
            throw Call.malformed("body");
        }
        Optional<Set<String>> answerable = mockExam.runningWith(problem.facts().id())
                .map(exam -> Set.copyOf(MockExam.visibleCases(problem, exam.id())));
        judgings.run(
                call,
                source(call, request.code().getBytes(UTF_8)),
                new RunInput<>(problem, call.format(), request.input(), answerable));
    }

    private void judge(Call call) {
        Problem<?> problem = call.problem();
        Source source = source(call, call.body());
        mockExam.refuseWhileItRuns(problem.facts().id());
        Optional<Long> exam = call.optional("mock").map(given -> call.number("mock"));
        // The search for a fix follows a judging of the same code, which was the attempt.
        judgings.judge(
                call, problem, source, call.flag("fix") ? JudgeReply::of : judgement -> recorded(judgement, exam));
    }

    /** A store that cannot be written never costs the verdict. Of two tabs that hand in one exam, only the first counts. */
    private JudgeReply recorded(Judgement judgement, Optional<Long> exam) {
        JudgeReply reply = JudgeReply.of(judgement);
        try {
            if (exam.isEmpty()
                    || store.mockExams()
                            .addResult(exam.get(), judgement.problem().id(), Call.GSON.toJson(reply))) {
                store.attempts().add(judgement);
            }
            return reply;
        } catch (MachineFault fault) {
            return reply.unrecorded(fault.reason());
        }
    }

    private static Source source(Call call, byte[] code) {
        return Source.of(call.parameter("name"), call.programmingLanguage(), code);
    }
}
