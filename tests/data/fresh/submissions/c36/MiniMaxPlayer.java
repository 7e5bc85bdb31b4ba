import java.util.*;

public class MiniMaxPlayer {
    private static int searched;
    private static int mode;
    private static int depth;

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
        searched += 1;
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

    private int minimax(String board, int depth, char player) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        int best = player == 'x' ? -2 : 2;
        for (int m : getPossibleMoves(board)) {
            int v = minimax(makeMove(board, m, player), depth - 1, player == 'x' ? 'o' : 'x');
            best = player == 'x' ? Math.max(best, v) : Math.min(best, v);
        }
        return best;
    }

    private int alphaBeta(String board, int depth, char player, int alpha, int beta) {
        if (depth == 0 || checkBoard(board) != Result.NOT_OVER) return score(board);
        int value;
        if (player == 'o') {
            value = 1000;
            for (int spot : getPossibleMoves(board)) {
                value = Math.min(value, alphaBeta(makeMove(board, spot, player), depth - 1, 'x', alpha, Math.min(beta, value)));
                if (value <= alpha) break;
            }
        } else {
            value = -1000;
            for (int spot : getPossibleMoves(board)) {
                value = Math.max(value, alphaBeta(makeMove(board, spot, player), depth - 1, 'o', Math.max(alpha, value), beta));
                if (value >= beta) break;
            }
        }
        return value;
    }

    public int getMove(String board, char player) {
        int choice = 0;
        int top = -2;
        int sign = player == 'x' ? 1 : -1;
        for (int m : getPossibleMoves(board)) {
            String child = makeMove(board, m, player);
            int value;
            switch (mode) {
                case 1:
                    value = minimax(child, depth, player == 'x' ? 'o' : 'x');
                    break;
                default:
                    value = alphaBeta(child, depth, player == 'x' ? 'o' : 'x', -1000, 1000);
            }
            if (sign * value > top) {
                top = sign * value;
                choice = m + 1;
            }
        }
        return choice;
    }

    static void experiment() {
        MiniMaxPlayer ai = new MiniMaxPlayer();
        int before = searched;
        Random rand = new Random();
        int games = 100, wins = 0, losses = 0, draws = 0;
        for (int g = 0; g < games; g++) {
            char me = g % 2 == 0 ? 'x' : 'o';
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
                turn = turn == 'x' ? 'o' : 'x';
            }
            Result r = ai.checkBoard(board);
            if (r == Result.DRAW)
                draws++;
            else if ((r == Result.X) == (me == 'x'))
                wins++;
            else
                losses++;
        }
        System.out.println(games + " games: " + wins + " wins, " + losses + " losses, " + draws + " draws");
        System.out.println("Moves in these games: " + (searched - before));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("1) Minimax");
            System.out.println("2) Alpha-beta");
            System.out.println("0) Quit");
            System.out.print("Choice: ");
            mode = in.nextInt();
            if (mode == 0) break;
            System.out.print("Search depth (5-9): ");
            depth = in.nextInt();
            experiment();
        }
        System.out.println("Bye!");
    }
}
