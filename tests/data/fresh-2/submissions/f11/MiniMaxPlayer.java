import java.util.ArrayList;
import java.util.Random;

// Augustin Merriweather-Cho
public class MiniMaxPlayer {
    static int totalMoves = 0;
    static final int D = 9;
    static final boolean AB = true;

    String current = ".........";
    Random rand = new Random();
    int wins, losses, draws;

    enum Result { X, O, DRAW, NOT_OVER }

    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> open = new ArrayList<Integer>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                open.add(i);
            }
        }
        return open;
    }

    public String makeMove(String board, int i, char player) {
        totalMoves++;
        return board.substring(0, i) + player + board.substring(i + 1);
    }

    private Result checkBoard(String board) {
        for (int[] l : LINES) {
            char first = board.charAt(l[0]);
            if (first == '.') continue;
            if (board.charAt(l[1]) == first && board.charAt(l[2]) == first) {
                return first == 'x' ? Result.X : Result.O;
            }
        }
        if (board.indexOf('.') < 0) return Result.DRAW;
        return Result.NOT_OVER;
    }

    private int minimax(String board, int depth, char player, int a, int b) {
        if (checkBoard(board).equals(Result.X)) return 1;
        if (checkBoard(board).equals(Result.O)) return -1;
        if (checkBoard(board).equals(Result.DRAW) || depth == 0) return 0;
        int v = player == 'x' ? -11 : 11;
        for (int i : getPossibleMoves(board)) {
            if (AB && a >= b) break;
            if (player == 'x') {
                v = Math.max(v, minimax(makeMove(board, i, 'x'), depth - 1, 'o', a, b));
                a = Math.max(a, v);
            } else {
                v = Math.min(v, minimax(makeMove(board, i, 'o'), depth - 1, 'x', a, b));
                b = Math.min(b, v);
            }
        }
        return v;
    }

    public int getMove(String board, char player) {
        int v = -11, ans = 0;
        for (int i : getPossibleMoves(board)) {
            int s = player == 'x' ? minimax(makeMove(board, i, 'x'), D, 'o', -11, 11)
                                  : -minimax(makeMove(board, i, 'o'), D, 'x', -11, 11);
            if (s > v) {
                v = s;
                ans = i + 1;
            }
        }
        return ans;
    }

    void playGame(char me) {
        char turn = 'x';
        while (checkBoard(current) == Result.NOT_OVER) {
            ArrayList<Integer> can = getPossibleMoves(current);
            int i = turn == me ? getMove(current, turn) - 1 : can.get(rand.nextInt(can.size()));
            current = makeMove(current, i, turn);
            turn = turn == 'x' ? 'o' : 'x';
        }
        Result r = checkBoard(current);
        if (r == Result.DRAW) draws++;
        else if (r == Result.X && me == 'x' || r == Result.O && me == 'o') wins++;
        else losses++;
    }

    public static void main(String[] args) {
        MiniMaxPlayer p = new MiniMaxPlayer();
        for (int game = 0; game < 100; game++) {
            p.playGame(game % 2 == 0 ? 'x' : 'o');
        }
        System.out.println("Games played: " + (p.wins + p.losses + p.draws));
        System.out.println("Wins: " + p.wins + " Losses: " + p.losses + " Draws: " + p.draws);
        System.out.println("Total moves: " + totalMoves);
    }
}
