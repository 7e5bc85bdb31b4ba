import java.util.*;

public class RandomPlayer implements Player {
    @Override
    public int pick(Board board) {
        List<Integer> open = board.openSquares();
        Collections.shuffle(open);
        return open.get(0);
    }
}
