import java.util.*;

public class SmartPlayer {
    static final int WIN = 100, LOSS = -100, TIE = 0;
    static int howFar = 9;
    static int tries = 0;
    private char me, them;

    enum Result { X, O, DRAW, NOT_OVER }

    static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> list = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            if (s.charAt(i) == '.') list.add(i);
        }
        return list;
    }

    public String makeMove(String board, int i, char player) {
        tries++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private Result checkBoard(String board) {
        for (int[] line : LINES) {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.contains(".") ? Result.NOT_OVER : Result.DRAW;
    }

    private int score(String board) {
        Result r = checkBoard(board);
        return r == Result.X ? 1 : r == Result.O ? -1 : 0;
    }

    private int think(String board, int steps, boolean myTurn, int floor, int ceiling) {
        Result r = checkBoard(board);
        if (r == Result.DRAW) return TIE;
        if (r != Result.NOT_OVER) return (r == Result.X) == (me == 'x') ? WIN : LOSS;
        if (steps == howFar) return TIE;
        if (myTurn) {
            for (int m : getPossibleMoves(board)) {
                int s = think(makeMove(board, m, me), steps + 1, false, floor, ceiling);
                if (s >= ceiling) return ceiling;
                if (s > floor) floor = s;
            }
            return floor;
        }
        for (int m : getPossibleMoves(board)) {
            int s = think(makeMove(board, m, them), steps + 1, true, floor, ceiling);
            if (s <= floor) return floor;
            if (s < ceiling) ceiling = s;
        }
        return ceiling;
    }

    public int getMove(String board, char player) {
        me = player;
        them = player == 'x' ? 'o' : 'x';
        int best = -9999, where = 0;
        for (int m : getPossibleMoves(board)) {
            int s = think(makeMove(board, m, me), 0, false, -9999, 9999);
            if (s > best) {
                best = s;
                where = m;
            }
        }
        return where + 1;
    }

    public static void main(String[] args) {
        SmartPlayer p = new SmartPlayer();
        Random coin = new Random();
        int played = 0, lost = 0;
        do {
            boolean computersGo = coin.nextBoolean();
            String board = ".........";
            char player = 'x';
            while (p.checkBoard(board) == Result.NOT_OVER) {
                ArrayList<Integer> free = p.getPossibleMoves(board);
                board = p.makeMove(board, computersGo ? p.getMove(board, player) - 1 : free.get(coin.nextInt(free.size())), player);
                computersGo = !computersGo;
                player = player == 'x' ? 'o' : 'x';
            }
            if (computersGo && p.checkBoard(board) != Result.DRAW) lost++;
            played++;
        } while (played != 100);
        System.out.print("I lost " + lost + " games and looked at ");
        System.out.print(tries);
        System.out.println(" moves.");
    }
}
