public class Settings {
    public static int depth = 6;
    public static boolean alphaBeta = true;
    public static int games = 100;
}
