import { createContext } from "react";

/** True inside an embed, where a view has no dialogs or other views to lead to, and must state its own conditions. */
export const Embedded = createContext(false);
