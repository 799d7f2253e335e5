package gichul.web;

import gichul.contract.EditableProblem;
import gichul.contract.Facts;
import gichul.contract.Problem;
import gichul.contract.Study;
import gichul.contract.Technique;
import gichul.judge.run.Verdict;
import gichul.picture.html.HtmlRenderer;
import gichul.problems.Course;
import gichul.problems.Lessons;
import gichul.problems.Solutions;
import gichul.problems.Variant;
import gichul.runner.language.ProgrammingLanguage;
import gichul.store.Standing;
import gichul.text.Language;
import gichul.text.Texts;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.function.Function;

/** What the page is made of besides its files: its words, the catalogue, tasks and lessons. */
final class Site {
    private static final Texts WORDS = new Texts("web/page");

    private Site() {}

    record Contents(int maxBytes, List<Primer> primers, Map<String, Map<String, String>> words, List<Entry> problems) {}

    record Primer(String id, Map<String, String> title) {}

    record Entry(
            String id,
            int number,
            Map<String, String> title,
            List<String> otherNames,
            boolean editable,
            boolean countsItsCases,
            List<String> solutions,
            int year,
            List<String> techniques,
            String stage,
            int order) {}

    record Text(String text) {}

    record LessonPage(String html) {}

    /** Holds both languages and nothing secret. A page without the token needs these words to say that it lacks one. */
    static Contents describe() {
        return new Contents(
                Call.MAX_BYTES,
                Lessons.PRIMERS.stream().map(Site::primer).toList(),
                inBoth(Site::words),
                Course.newestFirst().stream().map(Site::describe).toList());
    }

    private static Entry describe(Problem<?> problem) {
        Facts facts = problem.facts();
        Study study = facts.study();
        return new Entry(
                facts.id(),
                facts.number(),
                inBoth(facts.title()::in),
                Variant.of(facts)
                        .filter(Variant::hasOurAnswers)
                        .map(variant -> List.of(variant.title(), variant.fileName()))
                        .orElse(List.of()),
                problem instanceof EditableProblem,
                problem.hasTheExamsFormat(),
                Solutions.languagesOf(facts).stream()
                        .map(ProgrammingLanguage::id)
                        .toList(),
                study.year(),
                study.techniques().stream().map(Technique::id).toList(),
                study.stage().id(),
                Course.placeOf(facts));
    }

    private static Primer primer(String name) {
        return new Primer(name, inBoth(language -> Lessons.named(name, language).title()));
    }

    static LessonPage task(String name, Language language) {
        return new LessonPage(Lessons.task(name, language).html(new HtmlRenderer(language)));
    }

    static LessonPage lesson(String name, Language language) {
        return new LessonPage(Lessons.onThePage(name, language).html(new HtmlRenderer(language)));
    }

    private static Map<String, String> words(Language language) {
        ResourceBundle bundle = WORDS.bundle(language);
        Map<String, String> words = new HashMap<>();
        bundle.keySet().forEach(key -> words.put(key, bundle.getString(key)));
        for (Technique technique : Technique.values()) {
            words.put("technique." + technique.id(), technique.title().in(language));
        }
        for (Verdict verdict : Verdict.values()) {
            words.put("verdict." + verdict, verdict.text().in(language));
        }
        for (Standing standing : Standing.values()) {
            words.put("standing." + standing.id(), standing.text().in(language));
        }
        for (Study.Stage stage : Study.Stage.values()) {
            words.put("course." + stage.id(), stage.title().in(language));
        }
        return words;
    }

    static <T> Map<String, T> inBoth(Function<Language, T> said) {
        Map<String, T> both = new LinkedHashMap<>();
        for (Language language : Language.values()) {
            both.put(language.code(), said.apply(language));
        }
        return both;
    }
}
