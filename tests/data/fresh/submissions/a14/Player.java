public interface Player {
    int chooseSquare(char[] b, char who);
}
