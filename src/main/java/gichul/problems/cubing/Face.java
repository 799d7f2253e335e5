package gichul.problems.cubing;

/** A face of the cube, with its colour at the start and its place when the cube is unfolded. */
enum Face {
    U('w', 0, 1),
    D('y', 2, 1),
    F('r', 1, 1),
    B('o', 1, 3),
    L('g', 1, 0),
    R('b', 1, 2);

    final char colour;
    final int netRow;
    final int netColumn;

    Face(char colour, int netRow, int netColumn) {
        this.colour = colour;
        this.netRow = netRow;
        this.netColumn = netColumn;
    }

    Vector outward() {
        return switch (this) {
            case U -> new Vector(0, 1, 0);
            case D -> new Vector(0, -1, 0);
            case F -> new Vector(0, 0, 1);
            case B -> new Vector(0, 0, -1);
            case L -> new Vector(-1, 0, 0);
            case R -> new Vector(1, 0, 0);
        };
    }

    /** Returns where a sticker is. The small cubes are two units wide, so the cube's surface is three from its centre. */
    Vector sticker(int row, int column) {
        Vector down = (this == U ? F : this == D ? B : D).outward();
        return new Vector(0, 0, 0)
                .plus(3, outward())
                .plus(2 * (row - 1), down)
                .plus(2 * (column - 1), outward().cross(down));
    }

    /**
     * Returns whether a turn of this face moves the sticker at this place. Along the face's axis, its own nine stickers
     * are 3 units from the centre, and the twelve round it are 2.
     */
    boolean carries(Vector place) {
        return place.dot(outward()) >= 2;
    }

    /** Returns whether the place is on this face itself. */
    boolean holds(Vector place) {
        return place.dot(outward()) == 3;
    }
}
