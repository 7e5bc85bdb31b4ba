public class MyTests {
    public static void main(String[] args) {
        AlphaBeta ai = new AlphaBeta();
        System.out.println(ai.getMove("xx.oo....", 'x') == 3 ? "pass" : "FAIL");
        System.out.println(ai.getPossibleMoves("xox......").size() == 6 ? "pass" : "FAIL");
    }
}
