package gichul.web;

import com.google.gson.annotations.SerializedName;
import gichul.contract.Answer;
import gichul.contract.EditableProblem;
import gichul.contract.Editor;
import gichul.contract.Editor.Board;
import gichul.contract.Problem;
import gichul.contract.Trace;
import gichul.grid.Point;
import gichul.input.InputError;
import gichul.input.Tokens;
import gichul.picture.Story;
import gichul.picture.html.HtmlRenderer;
import gichul.picture.svg.SvgRenderer;
import gichul.text.Language;
import gichul.text.Message;
import gichul.text.UserError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers one edit in Play. The server remembers nothing: the page sends the input and the editor's settings. */
final class Play<I> {
    /** What to draw. The last two are files to save. */
    enum View {
        @SerializedName("board")
        BOARD,
        @SerializedName("solution")
        SOLUTION,
        @SerializedName("steps")
        STEPS,
        @SerializedName("svg")
        SVG,
        @SerializedName("html")
        HTML
    }

    record Request(
            @Nullable String input,
            @Nullable View view,
            @Nullable Map<String, Integer> settings,
            @Nullable Gesture gesture) {}

    /** A control's new value or, with no control, a click on a place or a drag to it. */
    record Gesture(
            @Nullable String control,
            int value,
            long x,
            long y,
            @Nullable Point from) {}

    private final Problem<I> problem;
    private final Request request;
    private final Language language;
    private final HtmlRenderer html;
    private final PlayReply reply = new PlayReply();
    private final List<Message> readingNotes = new ArrayList<>();

    Play(Problem<I> problem, Request request, Language language) {
        this.problem = problem;
        this.request = request;
        this.language = language;
        html = new HtmlRenderer(language);
    }

    /** Half-typed input is the usual thing here, so its error is a reply like any other. */
    PlayReply reply() {
        String input = request.input();
        View view = request.view();
        if (input == null || view == null) {
            throw Call.malformed("body");
        }
        try {
            I instance = input.isBlank() && view == View.BOARD && problem instanceof EditableProblem<I> editable
                    ? editable.blank()
                    : Tokens.read(input, problem::read, readingNotes::add);
            Optional<Editor<I>> editor = view == View.BOARD && problem instanceof EditableProblem<I> editable
                    ? unlessTooLarge(() -> editable.editor(instance, settings()))
                    : Optional.empty();
            I edited = editor.map(this::edit).orElse(instance);
            String typed = Objects.requireNonNullElse(reply.input, input);
            // The limits are checked first, since a solver may refuse an input that breaks them.
            reply.limits = typed.isBlank() ? List.of() : LimitNotes.of(problem, edited, typed, language);
            Answer answer = solve(edited);
            Optional<Board> board = editor.flatMap(open -> unlessTooLarge(() -> open.board(answer)));
            if (board.isPresent()) {
                show(board.get());
            } else if (!answer.text().isEmpty()) {
                show(edited, view);
            }
        } catch (UserError userError) {
            int line = userError instanceof InputError error ? error.line() : 0;
            reply.error = new LineNote("error", line, Advice.text(userError.reason(), language));
        }
        return reply;
    }

    private Map<String, Integer> settings() {
        Map<String, Integer> settings = new HashMap<>(Objects.requireNonNullElse(request.settings(), Map.of()));
        settings.values().removeIf(Objects::isNull);
        return settings;
    }

    /** The learner's own text stays as typed unless the gesture changed the instance. */
    private I edit(Editor<I> editor) {
        I before = editor.instance();
        Gesture gesture = request.gesture();
        if (gesture != null && gesture.control() != null) {
            editor.set(gesture.control(), gesture.value(), Solving.BUDGET);
        } else if (gesture != null && gesture.from() != null) {
            editor.drag(gesture.from(), new Point(gesture.x(), gesture.y()));
        } else if (gesture != null) {
            editor.click(new Point(gesture.x(), gesture.y()));
        }
        I after = editor.instance();
        reply.settings = editor.settings();
        reply.input = after.equals(before) ? null : problem.write(after);
        return after;
    }

    private Answer solve(I instance) {
        Answer answer = problem.solve(instance, Solving.BUDGET);
        Stream<Message> notes = Stream.concat(readingNotes.stream(), answer.unproved().stream());
        reply.answer = answer.text();
        reply.proved = answer.unproved().isEmpty();
        reply.notes = notes.map(note -> Advice.text(note, language)).toList();
        return answer;
    }

    /** An input that is too large to draw as asked still gets its answer, and the reason. */
    private <T> Optional<T> unlessTooLarge(Supplier<T> drawing) {
        try {
            return Optional.of(drawing.get());
        } catch (UserError tooLarge) {
            reply.undrawn = Advice.text(tooLarge.reason(), language);
            return Optional.empty();
        }
    }

    private void show(Board board) {
        reply.picture = html.figure(board.scene());
        reply.controls = board.controls().stream().map(this::json).toList();
        reply.hint = board.hint().in(language);
        reply.ownAnswer = board.ownAnswer().orElse(null);
    }

    /** The steps are only counted here, since the page asks for each when it shows it. */
    private void show(I instance, View view) {
        Optional<Trace> trace = view == View.STEPS ? unlessTooLarge(() -> problem.trace(instance)) : Optional.empty();
        if (trace.isPresent()) {
            String layout = trace.get().layout().map(text -> text.in(language)).orElse("");
            reply.steps = new PlayReply.Steps(trace.get().count() - 1, layout);
        } else {
            reply.picture = unlessTooLarge(() -> picture(problem.story(instance, Solving.BUDGET), view))
                    .orElse(null);
        }
    }

    private String picture(Story story, View view) {
        Message title = problem.facts().title();
        return switch (view) {
            case BOARD, SOLUTION, STEPS -> html.figure(story.solution());
            case SVG -> new SvgRenderer(language).render(story.solution());
            case HTML -> html.page(title.in(language), "<h1>" + html.text(title) + "</h1>\n" + player(story));
        };
    }

    private String player(Story story) {
        try {
            return html.player(story.steps().get());
        } catch (UserError tooMany) {
            String why = Advice.text(Server.TEXTS.message("steps-unsaved", tooMany.reason()), language);
            reply.undrawn = why;
            return "<p>" + HtmlRenderer.escape(why) + "</p>\n" + html.figure(story.solution());
        }
    }

    private PlayReply.Control json(Editor.Control control) {
        String label = control.label().in(language);
        if (control instanceof Editor.Choice choice) {
            List<String> options =
                    choice.options().stream().map(option -> option.in(language)).toList();
            return new PlayReply.Choice(choice.id(), label, choice.value(), options);
        }
        if (control instanceof Editor.Slider slider) {
            return new PlayReply.Slider(slider.id(), label, slider.value(), slider.min(), slider.max());
        }
        return new PlayReply.Button(control.id(), label);
    }
}
