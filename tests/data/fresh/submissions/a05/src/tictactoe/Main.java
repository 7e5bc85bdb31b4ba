package tictactoe;

import java.util.List;

public class Main {
    public static void main(String[] args) {
        Bot bot = new Bot(6, true);
        int won = 0;
        int lost = 0;
        for (int i = 1; i <= 100; i++) {
            char botMark = i % 2 == 1 ? 'X' : 'O';
            char winner = play(bot, botMark);
            if (winner == botMark) {
                won++;
            } else if (winner != Board.EMPTY) {
                lost++;
            }
        }
        System.out.println("Won " + won + ", lost " + lost + ", tied " + (100 - won - lost));
        System.out.println("Total moves searched: " + Board.getMoveCount());
    }

    private static char play(Bot bot, char botMark) {
        Board board = new Board();
        char turn = 'X';
        while (!board.isOver()) {
            if (turn == botMark) {
                board.makeMove(bot.pick(board, turn), turn);
            } else {
                List<Integer> free = board.freeSquares();
                board.makeMove(free.get((int) (Math.random() * free.size())), turn);
            }
            turn = turn == 'X' ? 'O' : 'X';
        }
        return board.winner();
    }
}
