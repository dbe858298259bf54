import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

// Run it with: java Main.java
public class Main {
    static final String KINDS = "QTMGFS";
    static final Random random = new Random();

    static char randomKind() {
        return KINDS.charAt(random.nextInt(KINDS.length()));
    }

    static void show(int ball, double score, char[] cells) {
        System.out.println(ball + " " + score + " " + new String(cells));
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int length = input.nextInt();
        int rounds = input.nextInt();

        char[] cells = new char[length];
        Arrays.fill(cells, '.');
        cells[length - 1] = randomKind();
        int ball = 0;
        double score = 0;
        show(ball, score, cells);

        // Play the rounds here, and call show after every move.

        System.out.println("Final score: " + score);
    }
}
