import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import java.util.StringJoiner;

/** Reads files that are parted by NUL, and prints a line of JSON for each: its properties, or null. */
class LoadProperties {
  public static void main(String[] arguments) throws Exception {
    for (String file : new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\0", -1)) {
      Properties properties = new Properties();
      try {
        properties.load(new StringReader(file));
        StringJoiner json = new StringJoiner(",", "{", "}");
        properties.forEach((key, value) -> json.add(quote(key) + ":" + quote(value)));
        System.out.println(json);
      } catch (IllegalArgumentException malformed) {
        System.out.println("null");
      }
    }
  }

  static String quote(Object text) {
    StringJoiner json = new StringJoiner("", "\"", "\"");
    text.toString().chars().forEach(unit -> json.add("\\u" + Integer.toHexString(0x10000 | unit).substring(1)));
    return json.toString();
  }
}
