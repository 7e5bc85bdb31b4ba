package abgrade.probe;

/**
 * Reads and writes the board of a call, however the program keeps it.
 *
 * <p>A board is spelled with '.' for an empty square, and 'a' and 'b' for the two marks.
 */
interface Boards {
    String EMPTY = ".........";

    /** The board that a call is given, or null. `before` is the one seen last, or null. */
    String given(Call call, String before);

    /** The board that a call returns or leaves behind, or null. */
    String left(Call call, Object result, String given);

    void write(Call call, String board);

    /** The other player's mark, if this value is a mark; otherwise the value itself. */
    default Object opposite(Object value) {
        return value;
    }

    static int marks(String board) {
        int marks = 0;
        for (int i = 0; i < 9; i++) {
            if (board.charAt(i) != '.') marks++;
        }
        return marks;
    }
}
