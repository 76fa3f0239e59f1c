package sirocco.core.field;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The limits of one line of text. On a list it holds for each item, and on a map for each key too. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Chars {
    int max();

    /** A regular expression for the whole text, in the syntax that Java and JavaScript share. */
    String pattern() default "";

    /** The pattern in words, such as "a colour like #c0a070". */
    String hint() default "";
}
