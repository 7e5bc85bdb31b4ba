package abgrade.probe;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Obeys harness.jvm.probe: one command a line, its fields parted by tabs, and JSON in reply.
 *
 * <p>The real standard streams are taken before any student code is loaded, and stay private.
 */
public final class Probe {
    private final BufferedReader commands =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final PrintStream replies = System.out;
    private final Map<String, byte[]> code = new LinkedHashMap<>();
    private final List<Seat> seats = new ArrayList<>();
    private Subject.Plan plan;
    private Subject subject;

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Probe probe = new Probe();
        for (String line; (line = probe.commands.readLine()) != null;) {
            probe.obey(line.split("\t", -1));
        }
    }

    private void obey(String[] fields) throws ReflectiveOperationException {
        switch (fields[0]) {
            case "class" -> code.put(fields[1], Base64.getDecoder().decode(fields[2]));
            case "plan" ->
                plan = new Subject.Plan(fields[1], numbers(fields[2]), Integer.parseInt(fields[3]),
                        words(fields[4]), words(fields[5]), words(fields[6]));
            case "load" -> load();
            case "main" ->
                reply(runMain(
                        Integer.parseInt(fields[1]), Arrays.copyOfRange(fields, 2, fields.length)));
            case "seats" -> reply(describeSeats());
            case "imitate" -> reply(imitate(fields));
            case "ask" -> reply(ask(fields));
            default -> throw new IllegalArgumentException(fields[0]);
        }
    }

    private void load() throws ReflectiveOperationException {
        Hooks.reset(plan.roles().length(), plan.selectors());
        Hooks.stepLimit = MainRun.STEPS_PER_CHOICE;
        SeededRandom.reset();
        Console.reset();
        seats.clear();
        subject = new Subject(code, plan);
    }

    private Object runMain(int id, String[] args) {
        Console.typist = this::askGrader;
        Object run = new MainRun(subject, seats).run(subject.method(id), args);
        Console.typist = prompt -> null;
        return run;
    }

    private String askGrader(String prompt) {
        reply(new Json().with("prompt", prompt));
        try {
            String answer = commands.readLine();
            return answer == null || answer.isEmpty() ? null : answer;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private Object describeSeats() {
        List<Object> described = new ArrayList<>();
        for (Seat seat : seats) described.add(seat.describe());
        return described;
    }

    /** Fields: chooser, receiver's class, model seat or -1, arguments. Gives the seat, or null. */
    private Integer imitate(String[] fields) {
        Seat seat = new Seat(subject, Integer.parseInt(fields[1]));
        int model = Integer.parseInt(fields[3]);
        Hooks.watched = new boolean[Hooks.calls.length];
        try {
            seat.imitate(model < 0 ? null : seats.get(model),
                    subject.receiverClass(fields[2], seat.chooser), words(fields[4]));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unbuildable) {
            return null;
        }
        seats.add(seat);
        return seats.size() - 1;
    }

    /** Fields: seat, mode, depth or "", counted methods, boards, each selector's value or "". */
    private Object ask(String[] fields) {
        Hooks.forcedDepth = fields[3].isEmpty() ? Hooks.NO_DEPTH : Integer.parseInt(fields[3]);
        for (int i = 0; i < Hooks.forced.length; i++) {
            Hooks.forced[i] = fields[6 + i].isEmpty() ? null : fields[6 + i];
        }
        Survey survey = new Survey(subject, seats.get(Integer.parseInt(fields[1])), fields[2]);
        return survey.ask(fields[5].split(" "), numbers(fields[4]));
    }

    private void reply(Object value) {
        byte[] line = Json.write(new StringBuilder(), value)
                              .append('\n')
                              .toString()
                              .getBytes(StandardCharsets.UTF_8);
        replies.write(line, 0, line.length);
        replies.flush();
    }

    private static List<String> words(String field) {
        return field.isEmpty() ? List.of() : List.of(field.split(" "));
    }

    private static int[] numbers(String field) {
        List<String> words = words(field);
        int[] numbers = new int[words.size()];
        for (int i = 0; i < numbers.length; i++) numbers[i] = Integer.parseInt(words.get(i));
        return numbers;
    }
}
