package sirocco.baseline.architecture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Reads the bytecode of logic, and of every method of ours that it can call, for whatever could make two computers
 * disagree.
 */
final class LogicRules {
    private static final Map<String, Pattern> FORBIDDEN_CALLS = Map.of(
            "clock",
            Pattern.compile("java/lang/System\\.(nanoTime|currentTimeMillis).*|java/time/.*|java/util/Date.*"
                    + "|sirocco/core/loop/(Manual)?Clock\\..*"),
            "thread",
            Pattern.compile("java/lang/Thread.*|java/util/concurrent/.*|java/util/Timer.*|.*\\.parallel.*"),
            "unordered container",
            Pattern.compile("java/util/(Identity|Weak)?Hash(Map|Set|table)\\..*|java/util/(Set|Map)\\.(of|copyOf).*"
                    + "|java/util/stream/Collectors\\.to(Unmodifiable)?Set.*"
                    + "|java/util/stream/Collectors\\.(toMap|toUnmodifiableMap|groupingBy)\\((?!.*Supplier).*"));

    private final Set<String> seen = new TreeSet<>();
    private final Deque<String> waiting = new ArrayDeque<>();
    private final SortedSet<String> faults = new TreeSet<>();

    private LogicRules() {}

    /** Each fault as "where: what". */
    static SortedSet<String> check(Stream<Class<?>> logic) {
        LogicRules rules = new LogicRules();
        logic.forEach(type -> rules.reach(Type.getInternalName(type) + ".*"));
        while (!rules.waiting.isEmpty()) {
            rules.read(rules.waiting.remove());
        }
        return rules.faults;
    }

    private void reach(String method) {
        if (method.startsWith("sirocco/") && seen.add(method)) {
            waiting.add(method);
            reach(method.substring(0, method.indexOf('.')) + ".<clinit>()V");
        }
    }

    private void read(String method) {
        String owner = method.substring(0, method.indexOf('.'));
        try {
            new ClassReader(owner).accept(new Members(owner, method), ClassReader.SKIP_DEBUG);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Whether an object of this type can be changed. Arrays are allowed, as look-up tables. */
    private static boolean mutable(Type type) {
        if (type.getSort() != Type.OBJECT) {
            return false;
        }
        try {
            Class<?> loaded = Class.forName(type.getClassName(), false, LogicRules.class.getClassLoader());
            if (!type.getClassName().startsWith("sirocco.")) {
                return !loaded.isInterface()
                        && Stream.of(Collection.class, Map.class, Appendable.class, BitSet.class)
                                .anyMatch(kind -> kind.isAssignableFrom(loaded));
            }
            return Stream.of(loaded.getDeclaredFields())
                    .anyMatch(field -> (field.getModifiers() & Opcodes.ACC_FINAL) == 0);
        } catch (ClassNotFoundException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private final class Members extends ClassVisitor {
        private final String owner;
        private final String wanted;

        Members(String owner, String wanted) {
            super(Opcodes.ASM9);
            this.owner = owner;
            this.wanted = wanted;
        }

        @Override
        public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
            boolean changes = (access & Opcodes.ACC_FINAL) == 0 || mutable(Type.getType(descriptor));
            if ((access & Opcodes.ACC_STATIC) != 0 && changes) {
                faults.add(owner + "." + name + ": mutable static");
            }
            return null;
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            boolean reached = wanted.endsWith("*") || wanted.equals(owner + "." + name + descriptor);
            return reached ? new Code(owner + "." + name) : null;
        }
    }

    private final class Code extends MethodVisitor {
        /** Every opcode that makes, reads, computes with or returns a float or a double is named so. */
        private static final Set<Integer> FLOATING = Stream.of(Opcodes.class.getFields())
                .filter(field -> field.getName()
                        .matches("[FD](CONST_.|A?LOAD|A?STORE|ADD|SUB|MUL|DIV|REM|NEG|CMP.|RETURN|2.)|.2[FD]"))
                .map(Code::valueOf)
                .collect(Collectors.toSet());

        private final String where;

        Code(String where) {
            super(Opcodes.ASM9);
            this.where = where;
        }

        @Override
        public void visitInsn(int opcode) {
            floating(FLOATING.contains(opcode));
        }

        @Override
        public void visitVarInsn(int opcode, int slot) {
            floating(FLOATING.contains(opcode));
        }

        @Override
        public void visitLdcInsn(Object constant) {
            floating(constant instanceof Float || constant instanceof Double);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            floating(descriptor.matches("\\[*[FD]"));
            reach(owner + ".<clinit>()V");
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
            String method = owner + "." + name + descriptor;
            floating(descriptor.matches(".*\\)[FD]"));
            FORBIDDEN_CALLS.forEach((fault, calls) -> {
                if (calls.matcher(method).matches()) {
                    faults.add(where + ": " + fault);
                }
            });
            reach(method);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle target && target.getTag() > Opcodes.H_PUTSTATIC) {
                    visitMethodInsn(0, target.getOwner(), target.getName(), target.getDesc(), false);
                }
            }
        }

        private void floating(boolean found) {
            if (found) {
                faults.add(where + ": floating point");
            }
        }

        private static int valueOf(java.lang.reflect.Field opcode) {
            try {
                return opcode.getInt(null);
            } catch (IllegalAccessException failure) {
                throw new LinkageError(opcode.getName(), failure);
            }
        }
    }
}
