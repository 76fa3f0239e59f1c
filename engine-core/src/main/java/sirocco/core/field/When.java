package sirocco.core.field;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A field that belongs only where an earlier field, an enum, has one of some values. Repeat it where cases differ. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
@Repeatable(When.Cases.class)
public @interface When {
    String key();

    String[] is();

    /** In this case, in place of the field's own {@link Range}. Its unit must convert in the same way. */
    Range[] range() default {};

    /** In this case, in place of the field's own {@link Default}. */
    String orElse() default "";

    /** What the record holds where the field does not belong, if not zero, false or empty. */
    String otherwise() default "";

    /** Holds the repeats. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.RECORD_COMPONENT)
    @interface Cases {
        When[] value();
    }
}
