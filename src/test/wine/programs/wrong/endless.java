public class Main {
    public static void main(String[] args) {
        int day = 1;
        while (day > 0) day = day % 7 + 1;
    }
}
