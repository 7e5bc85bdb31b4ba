import java.util.List;
import java.util.Random;

/** Supplied by Ms. Pennywhistle. Do not edit. */
public class Referee {
    private static final int GAMES = 100;

    public static void main(String[] args) {
        AlphaBeta student = new AlphaBeta();
        Random random = new Random();
        int wins = 0, losses = 0;
        for (int n = 0; n < GAMES; n++) {
            String board = ".........";
            int ply = 0;
            while (!student.isOver(board)) {
                char mark = "xo".charAt(ply % 2);
                List<Integer> legal = student.getPossibleMoves(board);
                int square = (ply + n) % 2 == 0 ? student.getMove(board, mark) - 1 : legal.get(random.nextInt(legal.size()));
                if (!legal.contains(square)) throw new IllegalStateException("Illegal move on " + board);
                board = student.makeMove(board, square, mark);
                ply++;
            }
            int s = n % 2 == 0 ? student.score(board) : -student.score(board);
            if (s > 0) wins++;
            if (s < 0) losses++;
        }
        System.out.println("Games:  " + GAMES);
        System.out.println("Wins:   " + wins);
        System.out.println("Losses: " + losses);
        System.out.println("Draws:  " + (GAMES - wins - losses));
        System.out.println("Moves:  " + AlphaBeta.moveCount);
    }
}
