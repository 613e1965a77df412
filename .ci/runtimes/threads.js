import { search } from "clsts";

search("perro", ["dog"], { threads: 2 }).catch(({ message }) => console.log(message));
