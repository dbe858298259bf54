// The Java that stands between the judge and a student's `main`. It is compiled once for a class.

/** Its package. No student would call a variable so, which would hide it. */
export const HELPERS = 'puzzleelements';

const LAUNCHER = `package ${HELPERS};

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;

/** Runs the first of the classes in its arguments that has a main method. */
public class Launcher {
    /** Gives a line for each read, as a terminal does, so that two Scanners can share it. */
    static class Keyboard extends InputStream {
        private final InputStream all = System.in;

        @Override
        public int read() throws IOException {
            return all.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int room) throws IOException {
            int count = 0;
            while (count < room) {
                int next = all.read();
                if (next < 0) return count > 0 ? count : -1;
                buffer[offset + count++] = (byte) next;
                if (next == '\\n') break;
            }
            return count;
        }
    }

    /** Writing each line apart would take most of a game's time, so output is sent on in batches. */
    static class Courier extends Thread {
        private final PrintStream out;
        private final boolean repeats;

        Courier(PrintStream out, boolean repeats) {
            this.out = out;
            this.repeats = repeats;
            setDaemon(true);
        }

        @Override
        public void run() {
            do {
                if (repeats) java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
                out.flush();
            } while (repeats);
        }
    }

    static Method mainOf(Class<?> type) {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals("main")) continue;
            Class<?>[] parameters = method.getParameterTypes();
            if (parameters.length == 1 && parameters[0] == String[].class) return method;
            if (parameters.length == 0) found = method;
        }
        return found;
    }

    static void call(Method main) throws ReflectiveOperationException {
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        if (main.getParameterCount() == 0) main.invoke(instance);
        else main.invoke(instance, (Object) new String[0]);
    }

    public static void main(String[] classes) throws Throwable {
        OutputStream batches = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
        PrintStream out = new PrintStream(batches, false, StandardCharsets.UTF_8);
        new Courier(out, true).start();
        Runtime.getRuntime().addShutdownHook(new Courier(out, false));
        System.setOut(out);
        System.setIn(new Keyboard());

        for (String name : classes) {
            Method main = mainOf(Class.forName(name, false, Launcher.class.getClassLoader()));
            if (main == null) continue;
            try {
                call(main);
            } catch (InvocationTargetException | ExceptionInInitializerError error) {
                throw error.getCause();
            }
            return;
        }
        throw new NoSuchMethodError("no class has a method main(String[] args)");
    }
}
`;

const PAUSES = `package ${HELPERS};

/** Stands in for Thread.sleep, so that a pause for show takes no time. */
public class Pauses {
    public static void sleep(long milliseconds) throws InterruptedException {
        Thread.sleep(0);
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        Thread.sleep(0);
    }

    public static void sleep(java.time.Duration duration) throws InterruptedException {
        Thread.sleep(0);
    }
}
`;

/** A right program, which shows that the machine can compile and run one. */
const SELF_TEST = `package ${HELPERS};

public class SelfTest {
    public static void main(String[] args) {
        int first = new java.util.Scanner(System.in).nextInt();
        int second = new java.util.Scanner(System.in).nextInt();
        System.out.println("→" + (first + second));
    }
}
`;

export const SELF_TEST_RUN = { input: '2\n3\n', output: '→5' };

export const OUR_SOURCES = new Map([
  ['Launcher.java', LAUNCHER],
  ['Pauses.java', PAUSES],
  ['SelfTest.java', SELF_TEST],
]);
