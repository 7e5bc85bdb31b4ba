import java.util.ArrayList;
import java.util.Random;

// Ximena Oyarzo - sorry, I think better with the names in Spanish
public class TresEnRaya {
    static final int LIMITE = 8;
    static final boolean PODAR = true;
    static int jugadas = 0;
    static Random azar = new Random();

    enum Estado { GANA_X, GANA_O, EMPATE, SIGUE }

    static final int[][] RAYAS = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8},
        {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
        {0, 4, 8}, {2, 4, 6}
    };

    ArrayList<Integer> libres(String tablero) {
        ArrayList<Integer> lista = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            if (tablero.charAt(i) == '.') lista.add(i);
        }
        return lista;
    }

    String poner(String tablero, int casilla, char ficha) {
        jugadas++;
        StringBuilder sb = new StringBuilder(tablero);
        sb.setCharAt(casilla, ficha);
        return sb.toString();
    }

    Estado revisar(String t) {
        for (int[] r : RAYAS) {
            char c = t.charAt(r[0]);
            if (c != '.' && c == t.charAt(r[1]) && c == t.charAt(r[2])) {
                return c == 'x' ? Estado.GANA_X : Estado.GANA_O;
            }
        }
        return t.contains(".") ? Estado.SIGUE : Estado.EMPATE;
    }

    char rival(char ficha) {
        return ficha == 'x' ? 'o' : 'x';
    }

    int buscar(String tablero, char ficha, int nivel, int piso, int techo) {
        switch (revisar(tablero)) {
            case GANA_X: return 1;
            case GANA_O: return -1;
            case EMPATE: return 0;
            default: break;
        }
        if (nivel >= LIMITE) return 0;

        int mejor = ficha == 'x' ? -9 : 9;
        for (int casilla : libres(tablero)) {
            int valor = buscar(poner(tablero, casilla, ficha), rival(ficha), nivel + 1, piso, techo);
            if (ficha == 'x') {
                mejor = Math.max(mejor, valor);
                piso = Math.max(piso, mejor);
            } else {
                mejor = Math.min(mejor, valor);
                techo = Math.min(techo, mejor);
            }
            if (PODAR) {
                if (piso >= techo) break;
            }
        }
        return mejor;
    }

    int elegir(String tablero, char ficha) {
        ArrayList<Integer> mejores = new ArrayList<>();
        int record = -9;
        for (int casilla : libres(tablero)) {
            int valor = buscar(poner(tablero, casilla, ficha), rival(ficha), 0, -9, 9);
            if (ficha == 'o') valor *= -1;
            if (valor > record) {
                record = valor;
                mejores.clear();
            }
            if (valor == record) mejores.add(casilla);
        }
        return mejores.get(azar.nextInt(mejores.size())) + 1;
    }

    public static void main(String[] args) {
        TresEnRaya ia = new TresEnRaya();
        int ganadas = 0, perdidas = 0, empates = 0;
        for (int partida = 0; partida < 100; partida++) {
            char yo = partida % 2 == 0 ? 'x' : 'o';
            String tablero = ".........";
            char turno = 'x';
            while (ia.revisar(tablero) == Estado.SIGUE) {
                int casilla;
                if (turno == yo) {
                    casilla = ia.elegir(tablero, turno) - 1;
                } else {
                    ArrayList<Integer> l = ia.libres(tablero);
                    casilla = l.get(azar.nextInt(l.size()));
                }
                tablero = ia.poner(tablero, casilla, turno);
                turno = ia.rival(turno);
            }
            Estado fin = ia.revisar(tablero);
            if (fin == Estado.EMPATE) empates++;
            else if ((fin == Estado.GANA_X) == (yo == 'x')) ganadas++;
            else perdidas++;
        }
        System.out.println("Ganadas " + ganadas + ", perdidas " + perdidas + ", empates " + empates);
        System.out.println("Jugadas en total: " + jugadas);
    }
}
