public class RandomPlayer implements Player {
    public int chooseSquare(char[] b, char who) {
        while (true) {
            int i = (int) (Math.random() * 9);
            if (b[i] == '.') return i;
        }
    }
}
