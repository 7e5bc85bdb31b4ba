public interface Player {
    int pick(Board board);
}
