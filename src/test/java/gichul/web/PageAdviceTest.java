package gichul.web;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.contract.Problem;
import gichul.problems.Catalogue;
import gichul.problems.Lessons;
import gichul.text.Language;
import gichul.text.Texts;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Advice on the page names the page's controls, and never a flag or a command. */
class PageAdviceTest {
    private static final Pattern TERMINAL = Pattern.compile(
            "(?<![\\w-])--(step|exam|input|save|json|language|time-limit|against|out|fix)\\b|gichul (judge|trace|show|solve|explain|validate|template|generate|list|history)\\b");

    @Test
    void noMessageOfAJudgingNamesAFlag() {
        for (String name : List.of(
                "judge/messages",
                "judge/report",
                "own/messages",
                "input/messages",
                "kit/messages",
                "store/messages",
                "web/page")) {
            Texts texts = new Texts(name);
            for (Language language : Language.values()) {
                // These two come only with --input and --cases, which the page does not have.
                assertThat(texts.bundle(language).keySet())
                        .filteredOn(key ->
                                !List.of("summary.own-input", "unanswered").contains(key))
                        .map(key -> Advice.reworded(texts.message(key)))
                        .map(message -> message.texts().bundle(language).getString(message.key()))
                        .noneMatch(TERMINAL.asPredicate());
            }
        }
    }

    @Test
    void everyRewordingStillHasItsOriginal() {
        assertThat(new Texts("web/advice").bundle(Language.ENGLISH).keySet()).allMatch(key -> {
            int slash = key.lastIndexOf('/');
            return new Texts(key.substring(0, slash)).bundle(Language.ENGLISH).containsKey(key.substring(slash + 1));
        });
    }

    @Test
    void noLessonOnThePageNamesACommand() {
        for (Language language : Language.values()) {
            for (String primer : Lessons.PRIMERS) {
                assertThat(Site.lesson(primer, language).html()).as(primer).doesNotContainPattern(TERMINAL);
            }
            for (Problem<?> problem : Catalogue.PROBLEMS) {
                String id = problem.facts().id();
                assertThat(Site.task(id, language).html()
                                + Site.lesson(id, language).html())
                        .as(id)
                        .doesNotContainPattern(TERMINAL);
            }
        }
    }
}
