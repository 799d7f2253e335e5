package gichul.problems.cubing;

/** A place or a direction, from the cube's centre: x to the right, y up and z toward the front. */
record Vector(int x, int y, int z) {
    int dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vector plus(int times, Vector other) {
        return new Vector(x + times * other.x, y + times * other.y, z + times * other.z);
    }

    Vector cross(Vector other) {
        return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** Returns this vector after a quarter turn, clockwise as seen from the tip of the axis. */
    Vector turnedAbout(Vector axis) {
        return cross(axis).plus(dot(axis), axis);
    }
}
