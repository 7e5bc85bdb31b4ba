package tictactoe;

import java.util.ArrayList;
import java.util.List;

public class Board {
    public static final char EMPTY = ' ';
    private static int moveCount = 0;

    private final char[][] cells = {
        {EMPTY, EMPTY, EMPTY},
        {EMPTY, EMPTY, EMPTY},
        {EMPTY, EMPTY, EMPTY}
    };

    public static int getMoveCount() {
        return moveCount;
    }

    public void makeMove(int square, char mark) {
        moveCount++;
        cells[square / 3][square % 3] = mark;
    }

    public void clear(int square) {
        cells[square / 3][square % 3] = EMPTY;
    }

    public List<Integer> freeSquares() {
        List<Integer> free = new ArrayList<>();
        for (int s = 0; s < 9; s++) {
            if (cells[s / 3][s % 3] == EMPTY) {
                free.add(s);
            }
        }
        return free;
    }

    private boolean same(char a, char b, char c) {
        return a != EMPTY && a == b && b == c;
    }

    public char winner() {
        for (int i = 0; i < 3; i++) {
            if (same(cells[i][0], cells[i][1], cells[i][2])) return cells[i][0];
            if (same(cells[0][i], cells[1][i], cells[2][i])) return cells[0][i];
        }
        if (same(cells[0][0], cells[1][1], cells[2][2]) || same(cells[0][2], cells[1][1], cells[2][0])) {
            return cells[1][1];
        }
        return EMPTY;
    }

    public boolean isOver() {
        return winner() != EMPTY || freeSquares().isEmpty();
    }
}
