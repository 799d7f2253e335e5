package gichul.problems.messenger;

import gichul.description.Command;
import gichul.description.Input;
import gichul.kit.stream.StreamSimulation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Messenger as its statement reads: a change touches one room, and a count looks at every room below. */
class Messenger extends StreamSimulation {
    final int rooms;
    final int[] parent;
    final int[] power;
    final boolean[] isOff;
    final List<Collection<Integer>> children = new ArrayList<>();

    /** The rooms that the latest command names. */
    List<Integer> named = List.of();

    /** The rooms that the latest command counted. */
    List<Integer> counted = List.of();

    Messenger(Input input) {
        super(input);
        rooms = input.number("N");
        parent = new int[rooms + 1];
        power = new int[rooms + 1];
        isOff = new boolean[rooms + 1];
    }

    @Override
    protected void obey(Command command) {
        named = Rooms.namedBy(command);
        counted = List.of();
        switch (command.code()) {
            case "100" -> {
                setUp(command.numbers("parent"), command.numbers("power"));
                phase("set-up", rooms);
            }
            case "200" -> {
                flip(named.get(0));
                phase(isOff[named.get(0)] ? "off" : "on", named.get(0));
            }
            case "300" -> {
                int before = power[named.get(0)];
                setPower(named.get(0), command.number("value"));
                phase("power", named.get(0), before, command.number("value"));
            }
            case "400" -> {
                int one = named.get(0);
                int other = named.get(1);
                exchange(one, other);
                phase(parent[one] == parent[other] ? "siblings" : "exchange", one, other, parent[one], parent[other]);
            }
            default -> answer(named.get(0));
        }
    }

    void setUp(int[] parents, int[] powers) {
        System.arraycopy(parents, 0, parent, 1, rooms);
        System.arraycopy(powers, 0, power, 1, rooms);
        for (int room = 0; room <= rooms; room++) {
            children.add(new ArrayList<>());
        }
        for (int room = 1; room <= rooms; room++) {
            children.get(parent[room]).add(room);
        }
    }

    void flip(int room) {
        isOff[room] = !isOff[room];
    }

    void setPower(int room, int value) {
        power[room] = value;
    }

    void exchange(int one, int other) {
        if (parent[one] != parent[other]) {
            exchangeInLists(one, other);
            exchangeParents(one, other);
        }
    }

    final void exchangeInLists(int one, int other) {
        children.get(parent[one]).remove(one);
        children.get(parent[one]).add(other);
        children.get(parent[other]).remove(other);
        children.get(parent[other]).add(one);
    }

    void exchangeParents(int one, int other) {
        int parentOfOne = parent[one];
        parent[one] = parent[other];
        parent[other] = parentOfOne;
    }

    void answer(int receiver) {
        counted = sendersTo(receiver);
        print(count(receiver));
        phase(counted.isEmpty() ? "count-none" : "count", receiver, counted, counted.size());
    }

    int count(int receiver) {
        return sendersTo(receiver).size();
    }

    final List<Integer> sendersTo(int receiver) {
        List<Integer> senders = new ArrayList<>();
        collectBelow(receiver, 1, senders);
        return senders.stream().sorted().toList();
    }

    /** Adds the senders below this room. Its children are {@code steps} steps below the receiver. */
    private void collectBelow(int room, int steps, List<Integer> senders) {
        for (int child : children.get(room)) {
            if (!isOff[child] && isStrongEnough(child, steps)) {
                senders.add(child);
            }
            if (passesOn(child, steps)) {
                collectBelow(child, steps + 1, senders);
            }
        }
    }

    boolean isStrongEnough(int room, int steps) {
        return power[room] >= steps;
    }

    /** Returns whether alerts from below go on through a room that is {@code steps} steps below the receiver. */
    boolean passesOn(int room, int steps) {
        return !isOff[room];
    }
}
