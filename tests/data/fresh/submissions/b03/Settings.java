public class Settings {
    public enum Algorithm { MINIMAX, ALPHA_BETA }

    public static final Algorithm ALGORITHM = Algorithm.ALPHA_BETA;
    public static final int DEPTH = 7;
    public static final int GAMES = 100;
}
