import java.util.*;

public class Main {

    static void playGames(MiniMaxPlayer ai) {
        int wins = 0, losses = 0, draws = 0;
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            char me = (game % 2 == 0) ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (ai.checkBoard(board) == MiniMaxPlayer.Result.NOT_OVER) {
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
            MiniMaxPlayer.Result result = ai.checkBoard(board);
            if (result == MiniMaxPlayer.Result.DRAW) draws++;
            else if ((result == MiniMaxPlayer.Result.X) == (me == 'x')) wins++;
            else losses++;
        }
        System.out.println("Games played: " + (wins + losses + draws));
        System.out.println("Wins: " + wins);
        System.out.println("Losses: " + losses);
        System.out.println("Draws: " + draws);
    }

    public static void main(String[] args) {
        playGames(new MiniMaxPlayer(5));
        int first = MiniMaxPlayer.tally;
        System.out.println("minimax: " + first);
        playGames(new AlphaBeta(5));
        System.out.println("alpha beta: " + (MiniMaxPlayer.tally - first));
    }
}
