package gichul.problems;

import gichul.contract.Problem;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One name in a path, a file's or a folder's, without what learners write around a problem's number or title.
 *
 * @param numbers whatever could be a problem's number
 * @param pieces the words that remain, in lower case
 * @param words the pieces, joined without spaces
 * @param isLookalike whether it is the title of another problem, which resembles one of ours
 * @param mayBeACopy whether it has a "(2)" or the like, which may number a copy of the file and not a sequel
 */
record PathPart(List<Integer> numbers, List<String> pieces, String words, boolean isLookalike, boolean mayBeACopy) {
    private static final String YEAR = "20[1-3]\\d";
    private static final String MONTH = "(0[1-9]|1[0-2])";
    private static final String DAY = "(0[1-9]|[12]\\d|3[01])";

    /** Four or five digits after any padding zeros, but not a year, nor the name of the game 2048. */
    private static final Pattern NUMBER =
            Pattern.compile("(?<!\\d)(?!(" + YEAR + "|2048)(?!\\d))0*([1-9]\\d{3,4})(?!\\d)");

    /** A bare number after a title is never a remark, since it tells a sequel such as 퇴사 2 from the original. */
    private static final Pattern REMARK = Pattern.compile(String.join(
            "|",
            // The file's ending, and a tag.
            "(?i)\\.[a-z+]+$|\\[(?!\\d])[^]]*]",
            // A date.
            "(?<!\\d)((20)?[1-3]\\d[-._]?)?" + MONTH + "[-._]?" + DAY + "(?!\\d)|(?<!\\d)" + YEAR + "(?!\\d)",
            // A tier of difficulty.
            "(?<![a-z])([bsgp][1-5]|(bronze|silver|gold|platinum)[ _-]?([1-5]|iv|v|i{1,3})?)(?![a-z\\d])",
            "(브론즈|실버|골드|플래티넘|플레)[ _-]?[1-5]?",
            // Matches a round or a week, such as 2회차. Two digits straight after a title may be a sequel's number and
            // then the round's.
            "((?<![\\p{L}\\d])\\d\\d|(?<!\\d)\\d)(회독|회차|회|주차|일차|차|트|번째|(st|nd|rd|th)(?![a-z]))",
            "(?<![a-z])(week|day|round|try|ver|v)[ _.-]?\\d{1,2}(?!\\d)",
            // Another attempt, which may be numbered.
            "(다시 ?(풀기|풀이|풀어보기|풂)?|(재|다른 ?)?풀이|재?시도|재도전|복습|오답(노트)?|연습|수정본?|최종|복사본|사본)\\d?",
            "(?<![a-z])(re|retry|redo|review|again|practice|fix|fixed|final|copy|sol)\\d?(?![a-z])",
            // The method or the language.
            "백트래킹|완전 ?탐색|완탐|브루트 ?포스|시뮬레이션|구현|재귀|조합|순열|비트마스킹|파이썬|자바",
            "(?<![a-z])(dp|dfs|bfs|backtracking|cpp|java|python|py)(?![a-z])",
            // Where the problem is from, and the sitting.
            "\\((코드트리|codetree) ?,[^)]*\\)|[상하]반기([ _-]?(오전|오후))?([ _-]?[12] ?번)?",
            "백준|코드트리|삼성|기출|문제|baekjoon|codetree|samsung|boj|bj|main|solution",
            "(?<![a-z])cd?t(?![a-z])"));

    /** Matches a list's numbering before the title, or a 1 after it, which cannot be a sequel's number. */
    private static final Pattern INDEX = Pattern.compile("^([ ._-]*\\d{1,3}[ ._-])+|(?<!\\d)1\\)?\\s*$");

    private static final Pattern SEQUEL = Pattern.compile("((?<!\\d\\d)[2-9]|iii?)$");

    /**
     * The titles of other problems that resemble ours. Another Robot Vacuum has our title, and differs only in its
     * tier.
     */
    private static final Pattern LOOKALIKE = Pattern.compile("감시피하기|뱀과사다리|링크와스타트|스타트링크|(g|gold|골드)(1|2|i|ii)로봇청소기");

    /** Windows names a copy of a file with "(2)", and a sequel's title may be written in the same way. */
    private static final Pattern NUMBERED_COPY = Pattern.compile("\\([2-9]\\)");

    private static final Pattern BETWEEN_WORDS = Pattern.compile(
            "[^\\p{L}\\d]+|(?<=[a-z])(?=[A-Z\\p{IsHangul}])|(?<=\\p{IsHangul})(?=[A-Za-z])|(?<=\\d)(?=\\p{IsHangul})");

    /** Returns the file's name, and then those of the folders above it. */
    static List<PathPart> upwardsFrom(Path file) {
        List<PathPart> parts = new ArrayList<>();
        file.toAbsolutePath().normalize().forEach(name -> parts.add(0, of(name.toString())));
        return parts;
    }

    private static PathPart of(String name) {
        String text = Normalizer.normalize(name, Normalizer.Form.NFKC);
        String rest = INDEX.matcher(withoutRemarks(text)).replaceAll("");
        return new PathPart(
                NUMBER.matcher(text)
                        .results()
                        .map(number -> Integer.parseInt(number.group(2)))
                        .toList(),
                BETWEEN_WORDS
                        .splitAsStream(rest)
                        .map(ProblemNames::squeezed)
                        .filter(piece -> !piece.isEmpty())
                        .toList(),
                ProblemNames.squeezed(rest),
                LOOKALIKE.matcher(ProblemNames.squeezed(text)).find(),
                NUMBERED_COPY.matcher(text).find());
    }

    boolean hasNumberOf(Problem<?> problem) {
        return numbers.contains(problem.facts().number());
    }

    boolean isTitleOf(Problem<?> problem) {
        return !isLookalike
                && Titles.of(problem).contains(words)
                && !(mayBeACopy && SEQUEL.matcher(words).find());
    }

    /**
     * Returns whether it is the problem's title with other words beside it. With {@code onlyKnownWords}, those must be
     * people's names or the like.
     */
    boolean holdsTitleOf(Problem<?> problem, boolean onlyKnownWords) {
        List<String> titles = Titles.of(problem);
        for (int from = 0; from < pieces.size(); from++) {
            for (int to = from + 1; to <= pieces.size(); to++) {
                String title = String.join("", pieces.subList(from, to));
                if (titles.contains(title)
                        && !Titles.areWithinATitle(
                                title,
                                String.join("", pieces.subList(0, from)),
                                String.join("", pieces.subList(to, pieces.size())))
                        && !(mayBeACopy && SEQUEL.matcher(title).find())) {
                    List<String> others = new ArrayList<>(pieces);
                    others.subList(from, to).clear();
                    others.remove(Integer.toString(problem.facts().number()));
                    if (onlyKnownWords
                            ? Bystanders.areKnown(others)
                            : Bystanders.leaveTheTitle(others, title, problem)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Returns the problem whose title is an everyday word, if that stands here with nothing but people's names. */
    Optional<Problem<?>> everydayTitle() {
        return Titles.EVERYDAY.stream()
                .filter(title -> pieces.contains(title)
                        && Bystanders.areKnown(pieces.stream()
                                .filter(piece -> !piece.equals(title))
                                .toList()))
                .findFirst()
                .flatMap(ProblemNames::find);
    }

    /** A recent problem's number looks like a year and a month, so nothing that could be a title may stand beside it. */
    boolean isRecentNumberOf(Problem<?> problem) {
        List<String> others = new ArrayList<>(pieces);
        return problem.facts().isRecent()
                && others.remove(Integer.toString(problem.facts().number()))
                && Bystanders.areKnown(others);
    }

    boolean mentions(Problem<?> problem) {
        return Titles.of(problem).stream().anyMatch(words::contains);
    }

    /** Returns whether it mentions a title that is not merely a part of the other problem's, as 연구소 is of 연구소 3. */
    boolean mentionsBesides(Problem<?> problem, Problem<?> other) {
        return Titles.of(problem).stream()
                .filter(words::contains)
                .anyMatch(title -> Titles.of(other).stream()
                        .noneMatch(longer -> longer.contains(title) && words.contains(longer)));
    }

    /** Returns whether it differs from the problem's title only in the number of a sequel, which either may lack. */
    boolean isSequelOf(Problem<?> problem) {
        Matcher sequel = SEQUEL.matcher(words);
        boolean numbered = sequel.find();
        String series = numbered ? words.substring(0, sequel.start()) : words;
        return Titles.of(problem).stream()
                .filter(title -> numbered || SEQUEL.matcher(title).find())
                .map(title -> SEQUEL.matcher(title).replaceFirst(""))
                .anyMatch(series::endsWith);
    }

    /** From October on, a date such as 1012 looks like a problem's number. */
    boolean numbersMayBeDates() {
        return numbers.stream().allMatch(number -> number.toString().matches(MONTH + DAY));
    }

    /** A title may hold what looks like a remark, as 2차원 테트리스 and 코드트리 빵 do. */
    private static String withoutRemarks(String text) {
        return REMARK.matcher(text)
                .replaceAll(remark -> Titles.areWithinATitle(
                                ProblemNames.squeezed(remark.group()),
                                ProblemNames.squeezed(text.substring(0, remark.start())),
                                ProblemNames.squeezed(text.substring(remark.end())))
                        ? "$0"
                        : " ");
    }
}
