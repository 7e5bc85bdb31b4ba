// checking it blocks and wins, ignore this
public class Scratch {
    public static void main(String[] args) {
        AlphaBeta ab = new AlphaBeta();
        System.out.println("want 3, got " + ab.getMove("xx.oo....", 'x'));
        System.out.println("want 3, got " + ab.getMove("xx..o....", 'o'));
        AlphaBeta.searched = 0;
        ab.getMove(".........", 'x');
        System.out.println("first move costs " + AlphaBeta.searched);
    }
}
