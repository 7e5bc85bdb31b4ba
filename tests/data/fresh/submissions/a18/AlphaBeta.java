// x is 1, o is -1, empty is 0
static int counter = 0;

final int DEPTH = 9;
final boolean PRUNE = true;
final int[][] TRIPLES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
    {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
};

int[] makeMove(int[] cells, int i, int side) {
    counter++;
    var next = cells.clone();
    next[i] = side;
    return next;
}

List<Integer> empties(int[] cells) {
    var list = new ArrayList<Integer>();
    for (int i = 0; i < 9; i++) {
        if (cells[i] == 0) list.add(i);
    }
    return list;
}

int winner(int[] cells) {
    for (var t : TRIPLES) {
        int sum = cells[t[0]] + cells[t[1]] + cells[t[2]];
        if (Math.abs(sum) == 3) return sum / 3;
    }
    return 0;
}

int search(int[] cells, int depth, int side, int alpha, int beta) {
    var open = empties(cells);
    int w = winner(cells);
    if (w != 0 || open.isEmpty() || depth == 0) return w * side;

    int best = -1;
    for (int i : open) {
        best = Math.max(best, -search(makeMove(cells, i, side), depth - 1, -side, -beta, -alpha));
        alpha = Math.max(alpha, best);
        if (PRUNE && alpha >= beta) break;
    }
    return best;
}

int getMove(int[] cells, int side) {
    // scores are only ever -1, 0 or 1 so I don't need infinity
    int best = -1;
    int move = -1;
    for (int i : empties(cells)) {
        int s = -search(makeMove(cells, i, side), DEPTH, -side, -1, 1);
        if (s >= best) {
            best = s;
            move = i;
        }
    }
    return move;
}

void main() {
    var random = new Random();
    var tally = new TreeMap<String, Integer>();
    for (int game = 0; game < 100; game++) {
        int me = game % 2 == 0 ? 1 : -1;
        var cells = new int[9];
        for (int side = 1; winner(cells) == 0 && !empties(cells).isEmpty(); side = -side) {
            var open = empties(cells);
            int i = side == me ? getMove(cells, side) : open.get(random.nextInt(open.size()));
            cells = makeMove(cells, i, side);
        }
        var outcome = switch (winner(cells) * me) {
            case 1 -> "win";
            case -1 -> "loss";
            default -> "draw";
        };
        tally.merge(outcome, 1, Integer::sum);
    }
    IO.println(tally);
    IO.println("Total moves: " + counter);
}
