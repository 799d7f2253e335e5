package gichul.problems;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import gichul.contract.Problem;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The names by which a path can point to a problem, with letters and digits only. */
final class Titles {
    /** One variant is called Debugging, which learners also write beside any other title. */
    static final List<String> EVERYDAY = List.of("디버깅", "debugging");

    private static final Map<Problem<?>, List<String>> BY_PROBLEM =
            Catalogue.PROBLEMS.stream().collect(toMap(problem -> problem, Titles::find));

    private static final List<String> ALL = Stream.concat(
                    BY_PROBLEM.values().stream().flatMap(List::stream), EVERYDAY.stream())
            .toList();

    private Titles() {}

    static List<String> of(Problem<?> problem) {
        return requireNonNull(BY_PROBLEM.get(problem));
    }

    static List<String> of(Variant variant) {
        return withShortForms(variant.names().stream());
    }

    /** Returns whether these letters stand within a longer title there, as 술래잡기 does in 술래잡기 체스. */
    static boolean areWithinATitle(String letters, String before, String after) {
        String whole = before + letters + after;
        int end = before.length() + letters.length();
        return ALL.stream()
                .filter(title -> title.length() > letters.length())
                .map(title -> whole.indexOf(title, end - title.length()))
                .anyMatch(start -> start >= 0 && start <= before.length());
    }

    private static List<String> find(Problem<?> problem) {
        String number = Integer.toString(problem.facts().number());
        return withShortForms(ProblemNames.namesOf(problem).stream()
                .filter(name -> !name.equals(number) && !EVERYDAY.contains(name)));
    }

    /** Learners often drop the ending of a long title such as 병원 거리 최소화하기. */
    private static List<String> withShortForms(Stream<String> names) {
        return names.flatMap(name -> Stream.of(name, name.replaceFirst("(?<=.{5})하기$", "")))
                .distinct()
                .toList();
    }
}
