package gichul.picture;

import java.util.List;
import java.util.stream.Stream;

/**
 * A colour, as RGB on light paper and on dark. The named hues follow Okabe and Ito's palette, which colour-blind
 * readers can tell apart.
 */
public record Ink(int onLight, int onDark) {
    public static final Ink PLAIN = new Ink(0x22272e, 0xe3e7ec);
    public static final Ink FAINT = new Ink(0x69727d, 0x98a2ae);
    /** For what is new or wrong. No series uses it. */
    public static final Ink ALERT = new Ink(0xd55e00, 0xff8a4c);

    public static final Ink BLUE = new Ink(0x0072b2, 0x5aaef0);
    public static final Ink GREEN = new Ink(0x009468, 0x35c79c);
    public static final Ink PURPLE = new Ink(0xb8569a, 0xe296c8);
    public static final Ink YELLOW = new Ink(0xe0a400, 0xe8c33a);

    /** No palette keeps twenty things apart for every reader, so the members of a series are numbered as well. */
    private static final List<Ink> SERIES = List.of(
            BLUE,
            GREEN,
            PURPLE,
            new Ink(0x332288, 0xa79bf5),
            new Ink(0x8a6d00, 0xd2b96a),
            new Ink(0x3d9fd8, 0xa5dcfa),
            new Ink(0x882255, 0xe0709f),
            new Ink(0x117733, 0x6fcf7f),
            new Ink(0x5c4033, 0xc4a08c),
            new Ink(0x7b4fd0, 0xc9a8ff),
            new Ink(0x00565e, 0x4fc3cf),
            new Ink(0xc2566a, 0xf2a3b0),
            new Ink(0x6b8e23, 0xb3d465),
            new Ink(0x1f3f9e, 0x7f9bff),
            new Ink(0x9c27a0, 0xe07be3),
            new Ink(0x35998c, 0x94e0d5),
            new Ink(0x4a5568, 0xb4bfd1),
            new Ink(0xa8763e, 0xe6b87f),
            new Ink(0x3f4f12, 0x9aab62),
            new Ink(0x7878c8, 0xc5c5f2));

    /** Returns the ink of a series' member, counting from 0. The inks repeat after twenty. */
    public static Ink series(int index) {
        return SERIES.get(index % SERIES.size());
    }

    public static List<Ink> all() {
        return Stream.concat(Stream.of(PLAIN, FAINT, ALERT, YELLOW), SERIES.stream())
                .toList();
    }
}
