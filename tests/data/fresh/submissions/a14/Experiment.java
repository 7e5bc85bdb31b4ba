public class Experiment {
    static int hundredGames(Player computer) {
        Player opponent = new RandomPlayer();
        int before = Game.counter;
        for (int n = 0; n < 100; n++) {
            if (n % 2 == 0) {
                Game.play(computer, opponent);
            } else {
                Game.play(opponent, computer);
            }
        }
        return Game.counter - before;
    }

    public static void main(String[] args) {
        System.out.println("depth\tminimax\talphabeta");
        for (int depth = 5; depth <= 9; depth++) {
            int x = hundredGames(new MinimaxPlayer(depth));
            int y = hundredGames(new AlphaBetaPlayer(depth));
            System.out.println(depth + "\t" + x + "\t" + y);
        }
        System.out.println("Everything together: " + Game.counter);
    }
}
