class Searcher {
    private final Mark self;
    private final int depth;
    private final boolean pruning;

    Searcher(Mark self, int depth, boolean pruning) {
        this.self = self;
        this.depth = depth;
        this.pruning = pruning;
    }

    int decide(Position p) {
        int choice = -1;
        double top = Double.NEGATIVE_INFINITY;
        for (int i : p.open()) {
            double v = value(p.play(i), depth, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
            if (v > top) { top = v; choice = i; }
        }
        return choice;
    }

    // scores are from my own point of view, whichever mark I have
    private double value(Position p, int left, double floor, double ceiling) {
        if (left == 0 || p.finished()) return p.winner() == null ? 0 : p.winner() == self ? 1 : -1;
        boolean mine = p.turn() == self;
        double result = mine ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        for (int i : p.open()) {
            double v = value(p.play(i), left - 1, floor, ceiling);
            if (mine) floor = Math.max(floor, result = Math.max(result, v));
            else ceiling = Math.min(ceiling, result = Math.min(result, v));
            if (pruning && floor >= ceiling) break;
        }
        return result;
    }
}
