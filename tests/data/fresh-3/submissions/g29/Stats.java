public class Stats {
    public static long moves;
    public static int wins, losses, ties;

    public static void report() {
        System.out.println("=== RESULTS ===");
        System.out.println(wins + " wins / " + losses + " losses / " + ties + " ties");
        System.out.println(String.format("%,d", moves) + " moves searched");
    }
}
