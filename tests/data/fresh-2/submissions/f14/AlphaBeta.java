import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

// Saoirse Villanueva-Birch
public class AlphaBeta {
    static int steps;
    static final int BIG = 9999;
    private int startDepth;

    public AlphaBeta(int n) {
        startDepth = n;
    }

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
        steps++;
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

    private int minimax(String board, int depth, char player, int alpha, int beta) {
        Result outcome = checkBoard(board);
        if (outcome == Result.O) {
            return -1;
        } else if (outcome == Result.X) {
            return 1;
        } else if (outcome == Result.DRAW || depth == 0) {
            return 0;
        }
        ArrayList<Integer> empty = getPossibleMoves(board);
        int best;
        if (player == 'o') {
            best = BIG;
            for (int j = 0; j < empty.size(); j++) {
                best = Math.min(best, minimax(makeMove(board, empty.get(j), 'o'), depth - 1, 'x', alpha, beta));
                beta = Math.min(beta, best);
                if (alpha >= beta) {
                    break;
                }
            }
        } else {
            best = -BIG;
            for (int j = 0; j < empty.size(); j++) {
                best = Math.max(best, minimax(makeMove(board, empty.get(j), 'x'), depth - 1, 'o', alpha, beta));
                beta = Math.max(beta, best);
                if (alpha >= beta) {
                    break;
                }
            }
        }
        return best;
    }

    public int getMove(String board, char player) {
        int high = -BIG, low = BIG, highAt = 0, lowAt = 0;
        for (int e : getPossibleMoves(board)) {
            int s = minimax(makeMove(board, e, player), startDepth, player == 'o' ? 'x' : 'o', -BIG, BIG);
            if (s > high) { high = s; highAt = e; }
            if (s < low) { low = s; lowAt = e; }
        }
        return 1 + (player == 'x' ? highAt : lowAt);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Enter search depth:");
        int n = scan.hasNextInt() ? scan.nextInt() : 5;
        AlphaBeta ab = new AlphaBeta(n);
        Random rand = new Random();
        for (int game = 1; game < 101; game++) {
            char mine = game % 2 == 0 ? 'o' : 'x';
            char whose = 'x';
            String board = ".........";
            while (ab.checkBoard(board) == Result.NOT_OVER) {
                if (whose == mine) {
                    int m = ab.getMove(board, whose);
                    board = ab.makeMove(board, m - 1, whose);
                } else {
                    ArrayList<Integer> empty = ab.getPossibleMoves(board);
                    board = ab.makeMove(board, empty.get(rand.nextInt(empty.size())), whose);
                }
                whose = whose == 'o' ? 'x' : 'o';
            }
        }
        System.out.println("At depth " + n + " alpha beta made " + steps + " moves.");
    }
}
