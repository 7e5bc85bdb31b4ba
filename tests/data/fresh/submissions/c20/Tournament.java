public class Tournament {
    static int play(Player x, Player o) {
        Board b = new Board();
        while (!b.isOver())
            b = b.makeMove((b.xToMove() ? x : o).pick(b));
        return b.value();
    }

    public static void main(String[] args) {
        Player[] bots = {new MinimaxPlayer(5), new AlphaBetaPlayer(5)};
        Player random = new RandomPlayer();
        for (Player bot : bots) {
            int start = Board.getMovesMade();
            int losses = 0;
            for (int i = 0; i < 50; i++) {
                if (play(bot, random) < 0) losses++;
                if (play(random, bot) > 0) losses++;
            }
            System.out.println(bot.getClass().getSimpleName() + " lost " + losses + " of 100 and made " + (Board.getMovesMade() - start) + " moves");
        }
    }
}
