package gichul.problems;

import gichul.contract.Problem;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Decides whether the extra words beside a title in a file's name are harmless, such as a person's name, or make it
 * another problem's title. 감시_현우 is our problem 감시, and 감시_카메라 is not.
 */
final class Bystanders {
    private static final String SURNAME = "[김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민진지엄채원천방공현함변염여추도소석선설마길]";
    private static final String IN_A_GIVEN_NAME =
            "[가강건경광구권규균근길나남다달대덕도동두라람래려령록린림만명미민배범별병보복봄비빈빛산상새서석선섭성세소솔송수숙순슬승시식신아안애양언엽연열영예오옥온완용우욱운웅원유윤율은의익인일자재정제조종주준중지진찬창채천철춘충태택하학한해헌혁현형혜호홍화환효훈휘희늘름]";

    private static final Pattern PERSON = Pattern.compile("(" + SURNAME + "?" + IN_A_GIVEN_NAME
            + "{2}|[김박최]\\p{IsHangul}{0,2})님?" + "|kim|lee|park|choi|jung|kang|cho|yoon|jang|lim|han");

    private static final Pattern STATE = Pattern.compile(
            "정답|오답|성공|실패|통과|맞음|틀림|시간초과|완료|완성|미완성?|제출|코드|답안?|해설|참고|개선|최적화|디버깅|테스트|과제|숙제"
                    + "|right|wrong|correct|ac|wa|tle|ok|pass|fail|slow|fast|old|new|my|mine|answer|test|debug|done|wip");

    /** A number or a grade of difficulty tells a sequel from the original, and a joining word makes a longer title. */
    private static final Pattern SEQUEL =
            Pattern.compile("\\d.*|i{2,3}|iv|two|three|hard|easy|small|large|ai|and|with|of|the|in|on|to|for");

    /** These titles are also words of many other programs' names. */
    private static final Pattern EVERYDAY_TITLE =
            Pattern.compile("snake|tornado|laboratory|crosswalk|autonomousdriving");

    private static final Pattern HANGUL = Pattern.compile("\\p{IsHangul}");

    private Bystanders() {}

    /** Returns whether all are known to be a person's name or the state of a program. */
    static boolean areKnown(List<String> words) {
        return words.stream().allMatch(Bystanders::isKnown);
    }

    /**
     * Returns whether the title still names the problem with these words beside it. An older problem's Korean title is
     * often the start of another title, so an unknown Korean word beside it raises doubt. A recent title never is.
     */
    static boolean leaveTheTitle(List<String> words, String title, Problem<?> problem) {
        return words.stream()
                .filter(word -> !isKnown(word))
                .noneMatch(word -> SEQUEL.matcher(word).matches()
                        || EVERYDAY_TITLE.matcher(title).matches()
                        || (HANGUL.matcher(word).find() && !problem.facts().isRecent()));
    }

    private static boolean isKnown(String word) {
        String unnumbered = word.replaceFirst("\\d$", "");
        return PERSON.matcher(unnumbered).matches() || STATE.matcher(unnumbered).matches();
    }
}
