import java.util.*;

class State {
    static int counter = 0;
    static final String[] WINS = {"012", "345", "678", "036", "147", "258", "048", "246"};

    final char[] squares;
    final char toMove;

    State(char[] squares, char toMove) {
        this.squares = squares;
        this.toMove = toMove;
    }

    State makeMove(int i) {
        counter++;
        char[] copy = Arrays.copyOf(squares, 9);
        copy[i] = toMove;
        return new State(copy, toMove == 'x' ? 'o' : 'x');
    }

    List<State> successors() {
        List<State> list = new LinkedList<>();
        for (int i = 0; i < 9; i++) {
            if (squares[i] == '.') {
                list.add(makeMove(i));
            }
        }
        return list;
    }

    int utility() {
        for (String w : WINS) {
            char a = squares[w.charAt(0) - '0'];
            if (a != '.' && a == squares[w.charAt(1) - '0'] && a == squares[w.charAt(2) - '0']) {
                return a == 'x' ? 1 : -1;
            }
        }
        return 0;
    }

    boolean terminal() {
        return utility() != 0 || !new String(squares).contains(".");
    }
}

public class AlphaBeta {
    private int depth;
    private boolean pruneOn;

    public AlphaBeta(int d, boolean p) {
        depth = d;
        pruneOn = p;
    }

    int value(State s, int d, int alpha, int beta) {
        if (d == 0 || s.terminal()) {
            return s.utility();
        }
        boolean maxing = s.toMove == 'x';
        int best = maxing ? Integer.MIN_VALUE : Integer.MAX_VALUE;
        for (State next : s.successors()) {
            int v = value(next, d - 1, alpha, beta);
            if (maxing) {
                best = Math.max(best, v);
                alpha = Math.max(alpha, best);
            } else {
                best = Math.min(best, v);
                beta = Math.min(beta, best);
            }
            if (pruneOn && alpha >= beta) {
                break;
            }
        }
        return best;
    }

    State decide(State s) {
        State choice = null;
        int best = 0;
        for (State next : s.successors()) {
            int v = value(next, depth, Integer.MIN_VALUE, Integer.MAX_VALUE);
            if (choice == null || (s.toMove == 'x' ? v > best : v < best)) {
                choice = next;
                best = v;
            }
        }
        return choice;
    }

    public static void main(String[] args) {
        AlphaBeta agent = new AlphaBeta(7, true);
        Random r = new Random();
        int[] record = new int[3]; // loss, draw, win
        for (int g = 0; g < 100; g++) {
            char mine = g % 2 == 0 ? 'x' : 'o';
            State s = new State(".........".toCharArray(), 'x');
            while (!s.terminal()) {
                if (s.toMove == mine) {
                    s = agent.decide(s);
                } else {
                    int i = r.nextInt(9);
                    while (s.squares[i] != '.') {
                        i = r.nextInt(9);
                    }
                    s = s.makeMove(i);
                }
            }
            record[(mine == 'x' ? s.utility() : -s.utility()) + 1]++;
        }
        System.out.println("loss/draw/win " + Arrays.toString(record));
        System.out.println("moves: " + State.counter);
    }
}
