package sirocco.baseline.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Lists what other code can use of some packages: a line for each public type, supertype and member. */
final class Signatures {
    private Signatures() {}

    static List<String> of(String... packages) {
        return new ClassFileImporter()
                .importPackages(packages).stream()
                        .map(JavaClass::reflect)
                        .filter(Signatures::reachable)
                        .flatMap(Signatures::of)
                        .sorted()
                        .toList();
    }

    private static Stream<String> of(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .filter(parent -> !parent.equals(Object.class))
                .map(parent -> type.getName() + " is a " + parent.getTypeName());
        return Stream.of(
                        Stream.of(type.toGenericString()),
                        supertypes,
                        usable(type.getDeclaredConstructors()).map(constructor -> constructor.toGenericString()),
                        usable(type.getDeclaredFields()).map(field -> field.toGenericString()),
                        usable(type.getDeclaredMethods()).map(Method::toGenericString))
                .flatMap(lines -> lines)
                .map(line -> line.replace("synchronized ", ""));
    }

    private static <M extends Member> Stream<M> usable(M[] members) {
        return Arrays.stream(members).filter(member -> !member.isSynthetic() && visible(member.getModifiers()));
    }

    private static boolean reachable(Class<?> type) {
        return visible(type.getModifiers())
                && (type.getEnclosingClass() == null || reachable(type.getEnclosingClass()));
    }

    private static boolean visible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
