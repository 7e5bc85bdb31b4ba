import java.util.*;

public class Game {
    record Result(int square, int score) {}

    String[] box = {"", "", "", "", "", "", "", "", ""};

    void makeMove(int i, String letter) {
        box[i] = letter;
        Stats.moves++;
    }

    List<Integer> unused() {
        List<Integer> u = new ArrayList<>();
        for (int i = 0; i < box.length; i++) if (box[i].isEmpty()) u.add(i);
        return u;
    }

    int judge() {
        String[] lines = {box[0]+box[1]+box[2], box[3]+box[4]+box[5], box[6]+box[7]+box[8], box[0]+box[3]+box[6],
                          box[1]+box[4]+box[7], box[2]+box[5]+box[8], box[0]+box[4]+box[8], box[2]+box[4]+box[6]};
        List<String> l = Arrays.asList(lines);
        return l.contains("XXX") ? 1 : l.contains("OOO") ? -1 : 0;
    }

    boolean over() { return judge() != 0 || unused().isEmpty(); }

    Result forX(int depth, int alpha, int beta) {
        if (depth == 0 || over()) return new Result(-1, judge());
        Result best = new Result(-1, -2);
        for (int i : unused()) {
            makeMove(i, "X");
            Result reply = forO(depth - 1, alpha, beta);
            box[i] = "";
            if (reply.score() > best.score()) best = new Result(i, reply.score());
            alpha = Math.max(alpha, best.score());
            if (Settings.alphaBeta && alpha >= beta) break;
        }
        return best;
    }

    Result forO(int depth, int alpha, int beta) {
        if (depth == 0 || over()) return new Result(-1, judge());
        Result best = new Result(-1, 2);
        for (int i : unused()) {
            makeMove(i, "O");
            Result reply = forX(depth - 1, alpha, beta);
            box[i] = "";
            if (reply.score() < best.score()) best = new Result(i, reply.score());
            beta = Math.min(beta, best.score());
            if (Settings.alphaBeta && alpha >= beta) break;
        }
        return best;
    }

    public static void main(String[] args) {
        Random rand = new Random();
        for (int n = 0; n < Settings.games; n++) {
            Game g = new Game();
            boolean botX = n % 2 == 0;
            for (boolean x = true; !g.over(); x = !x) {
                int i;
                if (x != botX) i = g.unused().get(rand.nextInt(g.unused().size()));
                else if (x) i = g.forX(Settings.depth, -2, 2).square();
                else i = g.forO(Settings.depth, -2, 2).square();
                g.makeMove(i, x ? "X" : "O");
            }
            if (g.judge() == 0) Stats.ties++;
            else if (g.judge() > 0 == botX) Stats.wins++;
            else Stats.losses++;
        }
        Stats.report();
    }
}
