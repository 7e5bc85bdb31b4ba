import java.util.*;

public class Main {

    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta(8, true);
        int wins = 0, losses = 0, draws = 0;
        Random rand = new Random();
        for (int game = 0; game < 100; game++) {
            char me = (game % 2 == 0) ? 'x' : 'o';
            String board = ".........";
            char turn = 'x';
            while (Board.checkBoard(board) == Board.Result.NOT_OVER) {
                int square;
                if (turn == me) {
                    square = ai.getMove(board, turn) - 1;
                } else {
                    ArrayList<Integer> open = Board.getPossibleMoves(board);
                    square = open.get(rand.nextInt(open.size()));
                }
                board = Board.makeMove(board, square, turn);
                turn = Board.other(turn);
            }
            Board.Result result = Board.checkBoard(board);
            if (result == Board.Result.DRAW) draws++;
            else if ((result == Board.Result.X) == (me == 'x')) wins++;
            else losses++;
        }
        System.out.println("Games played: " + (wins + losses + draws));
        System.out.println("Wins: " + wins);
        System.out.println("Losses: " + losses);
        System.out.println("Draws: " + draws);
        System.out.println(Board.numMoves);
    }
}
