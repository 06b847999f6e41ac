declare const FOREWORD_ASSETS: string | undefined;
