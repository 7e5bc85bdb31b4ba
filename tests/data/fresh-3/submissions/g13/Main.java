import java.util.Random;

public class Main {
    static final int DEPTH = 5;

    static void trial(String name, boolean pruning) {
        Random random = new Random();
        int base = Position.movesMade, beaten = 0;
        for (int i = 0; i < 100; i++) {
            Mark mark = Mark.values()[i % 2];
            Searcher s = new Searcher(mark, DEPTH, pruning);
            Position p = Position.start();
            while (!p.finished())
                p = p.play(p.turn() == mark ? s.decide(p) : p.open().get(random.nextInt(p.open().size())));
            if (p.winner() == mark.other()) beaten++;
        }
        System.out.println(name + ": " + (Position.movesMade - base) + " moves, " + beaten + " losses");
    }

    public static void main(String[] args) {
        trial("minimax", false);
        trial("alpha-beta", true);
    }
}
