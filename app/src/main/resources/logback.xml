<configuration>
  <define name="charset" class="sirocco.app.system.ConsoleCharset"/>
  <!-- Standard output is for results, so every log line goes to standard error. -->
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="ch.qos.logback.core.encoder.LayoutWrappingEncoder">
      <charset>${charset}</charset>
      <layout class="sirocco.app.log.PlainLayout">
        <!-- Stack traces go to the log file alone. -->
        <pattern>%d{HH:mm:ss} %-5level %msg%n%nopex</pattern>
      </layout>
    </encoder>
  </appender>
  <!-- Netty warns that it names its channels at random on a computer with no network card, which does no harm. -->
  <logger name="io.netty.util.internal.MacAddressUtil" level="error"/>
  <root level="info">
    <appender-ref ref="console"/>
  </root>
</configuration>
