import java.util.*;

public class AlphaBeta {
    static int numMoves = 0;
    private enum Result { X, O, DRAW, NOT_OVER }
    private static final int[][] LINES = { {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6} };
    // Lists the empty squares (0-8).

    public ArrayList<Integer> getPossibleMoves(String s) {
        ArrayList<Integer> moves = new ArrayList<>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '.') {
                moves.add(i);
            }
        }
        return moves;
    }
    // Returns a new board with the player's mark on square i.

    public String makeMove(String board, int i, char player) {
        numMoves++;
        char[] cells = board.toCharArray();
        cells[i] = player;
        return new String(cells);
    }

    private Result checkBoard(String board) {
        for (int[] line : LINES) {
            char c = board.charAt(line[0]);
            if (c != '.' && c == board.charAt(line[1]) && c == board.charAt(line[2])) {
                return c == 'x' ? Result.X : Result.O;
            }
        }
        return board.indexOf('.') < 0 ? Result.DRAW : Result.NOT_OVER;
    }
    // +1 if x has won, -1 if o has won, otherwise 0.

    private int score(String board) {
        Result r = checkBoard(board);
        if (r == Result.X) return 1;
        if (r == Result.O) return -1;
        return 0;
    }

    private char other(char player) {
        return player == 'x' ? 'o' : 'x';
    }
    static final int LOOKAHEAD = 6;
    static boolean abOn = true;
    Map<String, Integer> seen = new HashMap<>();

    int minimax(String board, int d, char player) {
        if (d == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        if (seen.containsKey(board)) return seen.get(board);
        int bestVal = player == 'x' ? -1000 : 1000;
        for (int sq : getPossibleMoves(board)) {
            int outcome = minimax(makeMove(board, sq, player), d - 1, other(player));
            bestVal = player == 'x' ? Math.max(bestVal, outcome) : Math.min(bestVal, outcome);
        }
        seen.put(board, bestVal);
        return bestVal;
    }

    int maximize(String board, int d, int alpha, int beta) {
        if (d == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        int bestVal = -1000;
        for (int sq : getPossibleMoves(board)) {
            bestVal = Math.max(bestVal, minimize(makeMove(board, sq, 'x'), d - 1, alpha, beta));
            if (bestVal >= beta) return bestVal;
            alpha = Math.max(alpha, bestVal);
        }
        return bestVal;
    }

    int minimize(String board, int d, int alpha, int beta) {
        if (d == 0 || checkBoard(board) != Result.NOT_OVER) {
            return score(board);
        }
        int bestVal = 1000;
        for (int sq : getPossibleMoves(board)) {
            bestVal = Math.min(bestVal, maximize(makeMove(board, sq, 'o'), d - 1, alpha, beta));
            if (bestVal <= alpha) return bestVal;
            beta = Math.min(beta, bestVal);
        }
        return bestVal;
    }

    public int plainMove(String board, char player) {
        seen.clear();
        int answer = -1;
        int bestSoFar = player == 'x' ? -1000 : 1000;
        for (int sq : getPossibleMoves(board)) {
            String newBoard = makeMove(board, sq, player);
            int outcome = minimax(newBoard, LOOKAHEAD, other(player));
            if ((player == 'x' && outcome > bestSoFar) || (player == 'o' && outcome < bestSoFar)) {
                bestSoFar = outcome;
                answer = sq;
            }
        }
        return answer + 1;
    }

    public int prunedMove(String board, char player) {
        int answer = 0;
        int bestSoFar = -1000;
        for (int sq : getPossibleMoves(board)) {
            String newBoard = makeMove(board, sq, player);
            int outcome = player == 'x' ? minimize(newBoard, LOOKAHEAD, -1000, 1000) : maximize(newBoard, LOOKAHEAD, -1000, 1000);
            if (player == 'o') outcome = -outcome;
            if (outcome > bestSoFar) {
                bestSoFar = outcome;
                answer = sq;
            }
        }
        return answer + 1;
    }

    public int getMove(String board, char player) {
        if (abOn) return prunedMove(board, player);
        return plainMove(board, player);
    }

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        int wins = 0, losses = 0, draws = 0;
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            char me = (game % 2 == 0) ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (ai.checkBoard(board) == Result.NOT_OVER) {
                int square;
                if (turn == me) {
                    square = ai.getMove(board, turn) - 1;
                } else {
                    ArrayList<Integer> open = ai.getPossibleMoves(board);
                    square = open.get(rand.nextInt(open.size()));
                }
                board = ai.makeMove(board, square, turn);
                turn = ai.other(turn);
            }
            Result result = ai.checkBoard(board);
            if (result == Result.DRAW) draws++;
            else if ((result == Result.X) == (me == 'x')) wins++;
            else losses++;
        }
        System.out.println("Games played: " + (wins + losses + draws));
        System.out.println("Wins: " + wins);
        System.out.println("Losses: " + losses);
        System.out.println("Draws: " + draws);
        System.out.printf("%,d moves in all%n", numMoves);
    }
}
