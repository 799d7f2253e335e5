package gichul.problems.breadrun;

/**
 * Thrown when a person has no route to the store. A right run on a legal input never throws it. A mistaken program
 * would go on with a cell or a direction that it never found, so this is treated like an index outside an array.
 */
final class CutOff extends IndexOutOfBoundsException {
    final int person;

    CutOff(int person) {
        this.person = person;
    }
}
